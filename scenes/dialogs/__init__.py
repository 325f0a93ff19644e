"""The dialogs that several scenes open: pause, settings, a question and text entry."""
