def tour(*a):
    pass
