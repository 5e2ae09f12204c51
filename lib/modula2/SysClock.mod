IMPLEMENTATION MODULE SysClock;
FROM SYSTEM IMPORT ADDRESS, ADR, CSSIZE_T;
IMPORT libc;

PROCEDURE CanGetClock() : BOOLEAN;
BEGIN RETURN TRUE END CanGetClock;

PROCEDURE GetClock(VAR now : DateTime);
VAR
  timeval : RECORD seconds, microseconds : CSSIZE_T END;
  tm : RECORD
    second, minute, hour, day, month, year, weekday, yearday, isSummer : INTEGER;
    secondsEast : CSSIZE_T; zone : ADDRESS
  END;
BEGIN
  libc.gettimeofday(ADR(timeval), NIL);
  libc.localtime_r(ADR(timeval.seconds), ADR(tm));
  WITH tm DO
    now := DateTime{year + 1900, month + 1, day, hour, minute, second, timeval.microseconds,
                    -secondsEast / 60, isSummer > 0}
  END
END GetClock;

PROCEDURE CanSetClock() : BOOLEAN;
BEGIN RETURN FALSE END CanSetClock;

PROCEDURE SetClock(now : DateTime);
END SetClock;

PROCEDURE IsValidDateTime(when : DateTime) : BOOLEAN;
VAR last : CARDINAL;
BEGIN
  WITH when DO
    CASE month OF
      1, 3, 5, 7, 8, 10, 12 : last := 31
    | 4, 6, 9, 11 : last := 30
    | 2 : last := 28 + ORD((year MOD 4 = 0) AND ((year MOD 100 # 0) OR (year MOD 400 = 0)))
    ELSE RETURN FALSE
    END;
    RETURN (day >= 1) AND (day <= last) AND (hour <= MAX(Hour)) AND (minute <= MAX(Min))
           AND (second <= MAX(Sec))
  END
END IsValidDateTime;
END SysClock.
