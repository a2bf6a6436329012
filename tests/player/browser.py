"""Stands in for what web/scripts/storage.js gives to BrowserStorage. tests/web/test_storage.py tests the real one."""


class Window:
    def __init__(self, room=10**9):
        self.items, self.room = {}, room

    def names(self):
        return "\n".join(self.items)

    def read(self, name):
        return self.items.get(name)

    def write(self, name, text):
        growth = len(text) - len(self.items.get(name, ""))
        if growth > self.room:
            raise RuntimeError("QuotaExceededError")
        self.items[name], self.room = text, self.room - growth

    def remove(self, name):
        self.room += len(self.items.pop(name, ""))
