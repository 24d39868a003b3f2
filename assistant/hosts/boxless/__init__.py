"""Hosting Blabel without the box: the shared screen, each seat, and the guided first turn."""
