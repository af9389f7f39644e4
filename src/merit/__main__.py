from merit.cli.main import main

main()
