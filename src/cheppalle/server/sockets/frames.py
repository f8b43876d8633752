"""The three kinds of WebSocket frame that the server writes."""

_FINAL_TEXT, _CLOSE, _PONG = 0x81, 0x88, 0x8A


def text_frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2. A server does not mask."""
    size = len(payload)
    if size < 126:
        return bytes((_FINAL_TEXT, size)) + payload
    if size < 65536:
        return bytes((_FINAL_TEXT, 126)) + size.to_bytes(2) + payload
    return bytes((_FINAL_TEXT, 127)) + size.to_bytes(8) + payload


def pong_frame(payload: bytes) -> bytes:
    """The answer to a ping of the WebSocket protocol itself, which is always short."""
    return bytes((_PONG, len(payload))) + payload


def close_frame(code: int) -> bytes:
    return bytes((_CLOSE, 2)) + code.to_bytes(2)
