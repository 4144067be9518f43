"""The twists of Picco Toni, each in a folder with its rules and its look."""
