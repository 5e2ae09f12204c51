{ Text, typed and untyped files, and directories. }

const
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;
  UnusedHandle = -1;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;
  FileRecNameLength = 255;
  TextRecNameLength = 256;
  TextRecBufSize = 256;

  LineEnding = #10;
  sLineBreak = LineEnding;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  MaxPathLen = 4096;
  LFNSupport = True;

type
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);
  TFileTextRecChar = UnicodeChar;
  PFileTextRecChar = ^TFileTextRecChar;
  TLineEndStr = string[3];
  TextBuf = array[0..TextRecBufSize - 1] of Char;
  TTextBuf = TextBuf;

  { lib/runtime/text/Text.h has these two as well. }
  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _private: array[1..8 * SizeOf(Pointer)] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..FileRecNameLength] of TFileTextRecChar;
  end;

  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize, _private, BufPos, BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..TextRecNameLength - 1] of TFileTextRecChar;
    LineEnd: TLineEndStr;
    Buffer: TextBuf;
    CodePage: TSystemCodePage;
  end;

type
  TextFile = Text;
  PText = ^Text;

var
  FileMode: Byte; external name 'clsc_file_mode';
  CtrlZMarksEOF: Boolean; external name 'clsc_ctrl_z_ends_text';
  DefaultTextLineBreakStyle: TTextLineBreakStyle; external name 'clsc_line_break_style';
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char = [];
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;
  FirstDotAtFileNameStartIsExtension: Boolean;

threadvar
  Input: Text; external name 'clsc_input';
  Output: Text; external name 'clsc_output';
  ErrOutput: Text; external name 'clsc_error_output';
  StdOut: Text; external name 'clsc_stdout';
  StdErr: Text; external name 'clsc_stderr';
  InOutRes: Word; external name 'clsc_io_result';

function IOResult: Word; inline;
procedure SysInitStdIO; external name 'clsc_open_standard_files';
procedure SysFlushStdIO; external name 'clsc_flush_standard_files';

procedure Assign(out F: Text; const Name: RawByteString);
procedure Assign(out F: Text; const Name: UnicodeString);
procedure Assign(out F: Text; const Name: ShortString);
procedure Assign(out F: Text; const Name: PChar);
procedure Assign(out F: Text; const Name: Char);
procedure Rename(var F: Text; const Name: RawByteString); iocheck;
procedure Rename(var F: Text; const Name: UnicodeString); iocheck;
procedure Rename(var F: Text; const Name: ShortString); iocheck;
procedure Rename(var F: Text; const Name: PChar); iocheck;
procedure Rename(var F: Text; const Name: Char); iocheck;
procedure Erase(var F: Text); iocheck;

procedure Assign(out F: file; const Name: RawByteString);
procedure Assign(out F: file; const Name: UnicodeString);
procedure Assign(out F: file; const Name: ShortString);
procedure Assign(out F: file; const Name: PChar);
procedure Assign(out F: file; const Name: Char);
procedure Rename(var F: file; const Name: RawByteString); iocheck;
procedure Rename(var F: file; const Name: UnicodeString); iocheck;
procedure Rename(var F: file; const Name: ShortString); iocheck;
procedure Rename(var F: file; const Name: PChar); iocheck;
procedure Rename(var F: file; const Name: Char); iocheck;
procedure Erase(var F: file); iocheck;

procedure Assign(out F: TypedFile; const Name: RawByteString);
procedure Assign(out F: TypedFile; const Name: UnicodeString);
procedure Assign(out F: TypedFile; const Name: ShortString);
procedure Assign(out F: TypedFile; const Name: PChar);
procedure Assign(out F: TypedFile; const Name: Char);

procedure Reset(var F: Text); iocheck; external name 'clsc_text_reset';
procedure Rewrite(var F: Text); iocheck; external name 'clsc_text_rewrite';
procedure Append(var F: Text); iocheck; external name 'clsc_text_append';
procedure Flush(var F: Text); iocheck; external name 'clsc_text_flush';
procedure Close(var F: Text); iocheck; external name 'clsc_text_close';
function Eof(var F: Text): Boolean; iocheck; external name 'clsc_text_eof';
function Eof: Boolean; inline;
function Eoln(var F: Text): Boolean; external name 'clsc_text_eoln';
function Eoln: Boolean; inline;
function SeekEof(var F: Text): Boolean; external name 'clsc_text_seek_eof';
function SeekEof: Boolean; inline;
function SeekEoln(var F: Text): Boolean; external name 'clsc_text_seek_eoln';
function SeekEoln: Boolean; inline;
procedure SetTextBuf(var F: Text; var Buf; Size: SizeInt);
procedure SetTextLineEnding(var F: Text; Ending: ShortString);
function GetTextCodePage(var F: Text): TSystemCodePage;
procedure SetTextCodePage(var F: Text; Page: TSystemCodePage);

procedure Reset(var F: file; RecordSize: LongInt = 128); iocheck; external name 'clsc_file_reset';
procedure Rewrite(var F: file; RecordSize: LongInt = 128); iocheck; external name 'clsc_file_rewrite';
procedure Close(var F: file); iocheck; external name 'clsc_file_close';
procedure Truncate(var F: file); iocheck; external name 'clsc_file_truncate';
procedure Seek(var F: file; Position: Int64); iocheck; external name 'clsc_file_seek';
function FilePos(var F: file): Int64; iocheck; external name 'clsc_file_position';
function FileSize(var F: file): Int64; iocheck; external name 'clsc_file_size';
function Eof(var F: file): Boolean; iocheck; external name 'clsc_file_eof';
procedure BlockRead(var F: file; var Buf; Count: Int64); iocheck; external name 'clsc_file_read_all';
procedure BlockWrite(var F: file; const Buf; Count: LongInt); iocheck;
procedure BlockRead(var F: file; var Buf; Count: Int64; var Done: Int64); iocheck;
procedure BlockWrite(var F: file; const Buf; Count: Int64; var Done: Int64); iocheck;
procedure BlockRead(var F: file; var Buf; Count: LongInt; var Done: LongInt); iocheck;
procedure BlockWrite(var F: file; const Buf; Count: LongInt; var Done: LongInt); iocheck;
procedure BlockRead(var F: file; var Buf; Count: Cardinal; var Done: Cardinal); iocheck;
procedure BlockWrite(var F: file; const Buf; Count: Cardinal; var Done: Cardinal); iocheck;
procedure BlockRead(var F: file; var Buf; Count: Word; var Done: Word); iocheck;
procedure BlockWrite(var F: file; const Buf; Count: Word; var Done: Word); iocheck;
procedure BlockRead(var F: file; var Buf; Count: Word; var Done: SmallInt); iocheck;
procedure BlockWrite(var F: file; const Buf; Count: Word; var Done: SmallInt); iocheck;

procedure MkDir(const Path: RawByteString); iocheck;
procedure MkDir(const Path: ShortString); iocheck;
procedure MkDir(const Path: UnicodeString); iocheck;
procedure RmDir(const Path: RawByteString); iocheck;
procedure RmDir(const Path: ShortString); iocheck;
procedure RmDir(const Path: UnicodeString); iocheck;
procedure ChDir(const Path: RawByteString); iocheck;
procedure ChDir(const Path: ShortString); iocheck;
procedure ChDir(const Path: UnicodeString); iocheck;
procedure GetDir(Drive: Byte; var Path: RawByteString);
procedure GetDir(Drive: Byte; var Path: OpenString);
procedure GetDir(Drive: Byte; var Path: UnicodeString);
