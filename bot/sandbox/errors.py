"""The Bot API's errors, with Telegram's own wording and status codes."""

from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    """An error that the sandbox sends to the bot as an answer with `"ok": false`."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def json(self) -> Json:
        answer = {"ok": False, "error_code": self.status, "description": self.description}
        return answer | {"parameters": self.parameters} if self.parameters else answer


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def too_many_uploads(seconds: int) -> ApiError:
    """A flood wait during an upload, which is a 400 and has no `retry_after`."""
    return bad_request(f"too Many Requests: retry after {seconds}")


def bad_gateway() -> ApiError:
    return ApiError(502, "Bad Gateway")
