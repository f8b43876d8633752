from cheppalle.cli.main import main

main()
