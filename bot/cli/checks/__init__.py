"""The checks of `paizhuo doctor`. None of them changes anything."""
