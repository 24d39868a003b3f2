"""Blurble's host: it joins the rules to the microphone, the speaker and the screen."""
