"""What `paizhuo doctor` looks at. No check changes anything."""
