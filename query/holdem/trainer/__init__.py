"""The drill of push or fold, on the trainers' shared frame."""
