"""How well spoken commands are taken, and how seldom talk is taken for one."""
