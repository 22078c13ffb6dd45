"""The commands and buttons, one folder for each subject."""
