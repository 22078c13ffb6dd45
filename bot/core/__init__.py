"""What the product does, with no front end. It knows no Telegram type, button, markup or text."""
