"""The tai calculator: counts a mahjong hand that is typed or picked by buttons."""
