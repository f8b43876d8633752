"""WebSocket text frames, built once for all who receive them."""

from cheppalle.table.messages import Message, encode_message

_FINAL_TEXT = 0x81


def frame(message: Message) -> bytes:
    return text_frame(encode_message(message))


def text_frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2. A server does not mask, so one frame serves every socket."""
    size = len(payload)
    if size < 126:
        return bytes((_FINAL_TEXT, size)) + payload
    if size < 65536:
        return bytes((_FINAL_TEXT, 126)) + size.to_bytes(2) + payload
    return bytes((_FINAL_TEXT, 127)) + size.to_bytes(8) + payload


def pong_frame(payload: bytes) -> bytes:
    """The answer to a ping of the WebSocket protocol itself, which is always short."""
    return bytes((0x8A, len(payload))) + payload
