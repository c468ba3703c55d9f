from ...cli.groups import group

app = group(__package__, "Dice: how often each total comes.", {"ways": "ways"})
