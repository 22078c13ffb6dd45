"""A second opinion on the bot's requests: aiogram's models of the Bot API."""


def validate_call(call):
    """Raises ValueError unless aiogram knows this logged call's method and every parameter."""
    # Importing aiogram takes seconds, so only the tests that come here pay for it.
    from aiogram import methods

    model = getattr(methods, call.method[0].upper() + call.method[1:], None)
    if model is None:
        raise ValueError(f"The Bot API has no method {call.method}")
    if unknown := list(_unknown_fields(model.model_validate(call.parameters), call.method)):
        raise ValueError(f"The Bot API has no {', '.join(unknown)}")


def _unknown_fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _unknown_fields(item, path)
    elif hasattr(value, "model_extra"):
        yield from (f"{path}.{name}" for name in value.model_extra or ())
        for name in value.model_fields_set:
            yield from _unknown_fields(getattr(value, name), f"{path}.{name}")
