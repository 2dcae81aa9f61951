"""uvicorn's fast HTTP parser, with the bound on a request's address and headers that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 256 * 1024
REFUSAL = (
    "HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n"
    "Content-Type: text/plain\r\nContent-Length: {length}\r\n\r\n{text}"
)


class BoundedProtocol(HttpToolsProtocol):
    """Otherwise one endless header would be kept in memory until there was none left."""

    head_bytes = 0

    def data_received(self, data: bytes) -> None:
        if self.head_bytes > MAX_HEAD_BYTES:
            return
        self.head_bytes += len(data)
        super().data_received(data)
        if self.head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            text = f"The address and headers are over the limit of {MAX_HEAD_BYTES // 1024} KiB."
            self.transport.write(REFUSAL.format(length=len(text), text=text).encode())
            # Closing while the client still sends would reset the connection, and lose the answer.
            self.loop.call_later(5, self.transport.close)

    def on_body(self, body: bytes) -> None:
        self.head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self.head_bytes = 0
        super().on_message_complete()
