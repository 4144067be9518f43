"""Buttons, signs, faces and the pointing hand."""
