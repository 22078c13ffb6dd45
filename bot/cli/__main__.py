"""`python -m bot.cli`, for where the `paizhuo` command is not on the PATH."""

from bot.cli import main

if __name__ == "__main__":
    main(prog_name="paizhuo")
