"""The yardstick: an empty async route on the same FastAPI and uvicorn as the real server."""

from contextlib import nullcontext

from fastapi import FastAPI

from weathergage.server.listening import run, take_port

app = FastAPI()


@app.post("/empty")
async def empty() -> None:
    pass


if __name__ == "__main__":
    listener = take_port("127.0.0.1", 0)
    print(f"Listening at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    run(app, [listener], [], nullcontext())
