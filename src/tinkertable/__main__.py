from tinkertable.cli.main import main

main()
