"""One table as a state machine: seats, phases, views and messages. No I/O, no clock."""
