IMPLEMENTATION MODULE StdChans;
FROM SYSTEM IMPORT ADR;
FROM ChanConsts IMPORT raw, read, text, write;
FROM ClscChannels IMPORT State, standardDevice;
FROM IOConsts IMPORT notKnown;
IMPORT libc;

VAR
  standardIn, standardOut, standardErr, null : State;
  in, out, err : ChanId;

PROCEDURE StdInChan() : ChanId;
BEGIN RETURN ADR(standardIn) END StdInChan;

PROCEDURE StdOutChan() : ChanId;
BEGIN RETURN ADR(standardOut) END StdOutChan;

PROCEDURE StdErrChan() : ChanId;
BEGIN RETURN ADR(standardErr) END StdErrChan;

PROCEDURE NullChan() : ChanId;
CONST Name = "/dev/null";
BEGIN
  IF null.file = NIL THEN
    null := State{standardDevice, libc.fopen(Name, "r+"), ADR(Name),
                  read + write + text + raw, notKnown, TRUE}
  END;
  RETURN ADR(null)
END NullChan;

PROCEDURE InChan() : ChanId;
BEGIN RETURN in END InChan;

PROCEDURE OutChan() : ChanId;
BEGIN RETURN out END OutChan;

PROCEDURE ErrChan() : ChanId;
BEGIN RETURN err END ErrChan;

PROCEDURE SetInChan(cid : ChanId);
BEGIN in := cid END SetInChan;

PROCEDURE SetOutChan(cid : ChanId);
BEGIN out := cid END SetOutChan;

PROCEDURE SetErrChan(cid : ChanId);
BEGIN err := cid END SetErrChan;

BEGIN
  standardIn := State{standardDevice, libc.stdin, ADR("stdin"), read + text + raw, notKnown, FALSE};
  standardOut := State{standardDevice, libc.stdout, ADR("stdout"), write + text + raw, notKnown, TRUE};
  standardErr := State{standardDevice, libc.stderr, ADR("stderr"), write + text + raw, notKnown, TRUE};
  in := ADR(standardIn); out := ADR(standardOut); err := ADR(standardErr)
END StdChans.
