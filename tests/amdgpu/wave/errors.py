"""The two ways in which a run can stop early."""


class FaultError(Exception):
    """The program broke a rule of the machine or of the calling convention."""


class UnknownError(Exception):
    """The interpreter does not know an instruction or an operand. This is no verdict on the program."""
