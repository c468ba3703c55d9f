"""Solves Hold'em's showdowns and push or fold. `showdowns` explains how two hands are counted."""
