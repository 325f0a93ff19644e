"""The dialogs that several scenes open: pause, settings, languages, questions and the like."""
