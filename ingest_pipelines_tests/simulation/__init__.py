"""Random schedules of edits, faults, kills, clock changes and commands, checked against a model of the promise."""
