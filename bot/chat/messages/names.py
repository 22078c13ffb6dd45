"""Names people in messages."""

from markupsafe import Markup

from bot.wording.names import label
from locales import Say
from storage.people import Person


def mention(person: Person, say: Say) -> Markup:
    """A name as a link that notifies the person, whether or not they have a username."""
    if person.telegram_id is None:
        return Markup.escape(label(person, say))
    return Markup('<a href="tg://user?id={}">{}</a>').format(person.telegram_id, label(person, say))
