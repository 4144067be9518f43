"""Moving droppings: two right in a row, and your dropping goes where you like."""
