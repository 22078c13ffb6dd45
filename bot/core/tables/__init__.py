"""Running tables: seats, deals, deadlines, autopilot and votes. Front ends use `service`."""
