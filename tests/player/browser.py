"""As much of a browser's window as LocalStorage uses."""

from types import SimpleNamespace


class Window:
    def __init__(self, room=5_000_000):
        self.items, self.room = {}, room
        self.localStorage = self.Object = self

    def keys(self, storage):
        return SimpleNamespace(join=lambda separator: separator.join(self.items))

    def getItem(self, key):
        return self.items.get(key)

    def setItem(self, key, text):
        growth = len(text) - len(self.items.get(key, ""))
        if growth > self.room:
            raise RuntimeError("QuotaExceededError")
        self.items[key], self.room = text, self.room - growth

    def removeItem(self, key):
        self.room += len(self.items.pop(key, ""))
