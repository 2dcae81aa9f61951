from webmcp_demos.cli import main

main()
