"""What any game is played in: the journal, undo, timers, and the one door for actions."""
