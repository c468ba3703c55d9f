"""The frame that every game's terminal trainer stands on: themes, screens, cards and a history.

A game that only asks questions and grades the answers needs no more than a `drill.Drill`.
"""
