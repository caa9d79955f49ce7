import client_types


def test_the_clients_types_are_those_that_the_server_declares():
    assert client_types.FILE.read_text(encoding="utf-8") == client_types.declarations(), "Run scripts/client_types.py."
