from newsglobe_services.cli.main import main

main()
