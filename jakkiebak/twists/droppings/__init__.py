"""Droppings: the boxed expansion."""
