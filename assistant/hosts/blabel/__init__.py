"""Hosting Blabel: its actions, what the screen shows, and what the laptop says."""
