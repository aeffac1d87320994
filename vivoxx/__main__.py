from vivoxx.cli import app

app(prog_name="vivoxx")
