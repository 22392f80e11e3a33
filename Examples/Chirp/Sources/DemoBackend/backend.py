"""Chirp's demo server: python3 backend.py STATE_FILE

Listens on 127.0.0.1, at a free port, and prints its address. The lines "down" and "up" on standard
input begin and end an outage. It exits when standard input closes.
"""

import hashlib
import hmac
import json
import os
import re
import secrets
import socketserver
import sys
import threading
from http.server import BaseHTTPRequestHandler

LARGEST_BODY = 16384
LONGEST_POST = 280


class Refusal(Exception):
    def __init__(self, status, message):
        self.status, self.message = status, message


def text_field(body, name):
    if not isinstance(body, dict) or not isinstance(body.get(name), str):
        raise Refusal(400, f"The request needs the text field '{name}'.")
    return body[name]


def digest(password, salt):
    return hashlib.pbkdf2_hmac("sha256", password.encode(errors="replace"), salt.encode(), 50_000).hex()


class Service:
    """The users, sessions, accounts and posts, and what can be done to them."""

    def __init__(self, path):
        self.path = path
        self.lock = threading.Lock()
        self.state = {"users": {}, "sessions": {}, "accounts": [], "posts": []}
        if os.path.exists(path):
            with open(path) as file:
                self.state = json.load(file)

    def answer(self, request, token, body):
        with self.lock:
            reply = self.route(request, token, body)
            if not request.startswith("GET "):
                with open(self.path + ".new", "w") as file:
                    json.dump(self.state, file)
                os.replace(self.path + ".new", self.path)
            return reply

    def route(self, request, token, body):
        if request == "POST /users":
            return self.register(text_field(body, "name"), text_field(body, "password"))
        if request == "POST /sessions":
            return self.log_in(text_field(body, "name"), text_field(body, "password"))
        user = self.state["sessions"].get(token)
        if user is None:
            raise Refusal(401, "Log in first.")
        if request == "DELETE /sessions":
            del self.state["sessions"][token]
            return {}
        if request == "POST /accounts":
            return self.add_account(user, text_field(body, "handle"))
        if match := re.fullmatch(r"GET /accounts/(\d+)/timeline", request):
            return self.timeline(self.handle_of(user, match[1]))
        if match := re.fullmatch(r"PUT /accounts/(\d+)/posts/(\d+)", request):
            return self.publish(self.handle_of(user, match[1]), match[2], text_field(body, "text"))
        raise Refusal(404, f"There is no {request}.")

    def register(self, name, password):
        if len(password) < 8:
            raise Refusal(400, "A password has at least 8 characters.")
        self.add_account(name, name)
        salt = secrets.token_hex(16)
        self.state["users"][name] = {"salt": salt, "digest": digest(password, salt)}
        return self.open_session(name)

    def log_in(self, name, password):
        user = self.state["users"].get(name)
        if user is None or not hmac.compare_digest(user["digest"], digest(password, user["salt"])):
            raise Refusal(401, "Wrong name or password.")
        return self.open_session(name)

    def open_session(self, name):
        token = secrets.token_hex(16)
        self.state["sessions"][token] = name
        return {"name": name, "token": token, "accounts": self.accounts_of(name)}

    def add_account(self, user, handle):
        if not re.fullmatch(r"[a-z0-9_]{1,20}", handle):
            raise Refusal(400, "A name or handle has 1 to 20 of: a-z, 0-9 and _.")
        if any(account["handle"] == handle for account in self.state["accounts"]):
            raise Refusal(409, f"@{handle} is taken.")
        account = {"id": len(self.state["accounts"]) + 1, "handle": handle, "user": user}
        self.state["accounts"].append(account)
        return account

    def accounts_of(self, user):
        return [account for account in self.state["accounts"] if account["user"] == user]

    def handle_of(self, user, account_id):
        for account in self.accounts_of(user):
            if str(account["id"]) == account_id:
                return account["handle"]
        raise Refusal(403, "That account is not yours.")

    def timeline(self, handle):
        return [
            {name: post[name] for name in ("id", "author", "text")}
            for post in reversed(self.state["posts"])
            if post["author"] == handle or re.search(rf"@{handle}\b", post["text"])
        ]

    def publish(self, handle, key, text):
        if not 1 <= len(text) <= LONGEST_POST:
            raise Refusal(400, f"A post has 1 to {LONGEST_POST} characters.")
        posts = self.state["posts"]
        if not any(post["author"] == handle and post["key"] == key for post in posts):
            posts.append({"id": len(posts) + 1, "key": key, "author": handle, "text": text})
        return {}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        token = self.headers.get("Authorization", "").partition(" ")[2]
        try:
            request = f"{self.command} {self.path}"
            status, reply = 200, self.server.service.answer(request, token, self.read_body())
        except Refusal as refusal:
            status, reply = refusal.status, {"error": refusal.message}
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = respond

    def read_body(self):
        try:
            length = int(self.headers.get("Content-Length", 0))
            if not 0 <= length <= LARGEST_BODY:
                raise Refusal(413, f"A request has at most {LARGEST_BODY} bytes.")
            return json.loads(self.rfile.read(length)) if length else None
        except ValueError:
            raise Refusal(400, "The request is not JSON.") from None

    def log_message(self, *_):
        pass


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    is_up = True

    def verify_request(self, *_):
        return self.is_up


def main(path):
    os.umask(0o077)
    server = Server(("127.0.0.1", 0), Handler)
    try:
        server.service = Service(path)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read {path}: {error}. Mend it, or move it away.")
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"http://127.0.0.1:{server.server_address[1]}", flush=True)
    for line in sys.stdin:
        server.is_up = line.strip() != "down"
        print("ok", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1])
    except KeyboardInterrupt:
        pass
