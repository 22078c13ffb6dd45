"""/record: tables that play with real tiles or cards, and only keep their score here."""
