from phoneworld.cli import main

main()
