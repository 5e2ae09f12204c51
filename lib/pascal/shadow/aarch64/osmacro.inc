{ The C macros of unit BaseUnix. Free Pascal's version calls glibc's __xstat
  with a version number that aarch64 refuses. }

function FpS_ISDIR(M: TMode): Boolean;
begin
  FpS_ISDIR := M and S_IFMT = S_IFDIR;
end;

function FpS_ISCHR(M: TMode): Boolean;
begin
  FpS_ISCHR := M and S_IFMT = S_IFCHR;
end;

function FpS_ISBLK(M: TMode): Boolean;
begin
  FpS_ISBLK := M and S_IFMT = S_IFBLK;
end;

function FpS_ISREG(M: TMode): Boolean;
begin
  FpS_ISREG := M and S_IFMT = S_IFREG;
end;

function FpS_ISFIFO(M: TMode): Boolean;
begin
  FpS_ISFIFO := M and S_IFMT = S_IFIFO;
end;

function FpS_ISLNK(M: TMode): Boolean;
begin
  FpS_ISLNK := M and S_IFMT = S_IFLNK;
end;

function FpS_ISSOCK(M: TMode): Boolean;
begin
  FpS_ISSOCK := M and S_IFMT = S_IFSOCK;
end;

function WTermSig(Status: cint): cint;
begin
  WTermSig := Status and $7F;
end;

function WExitStatus(Status: cint): cint;
begin
  WExitStatus := Status shr 8 and $FF;
end;

function WStopSig(Status: cint): cint;
begin
  WStopSig := WExitStatus(Status);
end;

function WIfExited(Status: cint): Boolean;
begin
  WIfExited := WTermSig(Status) = 0;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  WIfSignaled := WTermSig(Status) in [1..$7E];
end;

{$define FPC_HAS_BASEUNIX_STAT}
function LibcStat(Path: PChar; var Info: Stat): cint; cdecl; external clib name 'stat';
function LibcLStat(Path: PChar; Info: PStat): cint; cdecl; external clib name 'lstat';
function LibcFStat(Handle: cint; var Info: Stat): cint; cdecl; external clib name 'fstat';

function FpStat(Path: PChar; var Buf: Stat): cint; inline;
begin
  FpStat := LibcStat(Path, Buf);
end;

function FpLStat(Path: PChar; Info: PStat): cint; inline;
begin
  FpLStat := LibcLStat(Path, Info);
end;

function FpFStat(Fd: cint; var Sb: Stat): cint; inline;
begin
  FpFStat := LibcFStat(Fd, Sb);
end;
