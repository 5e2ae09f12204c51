{ Atomic operations, threads, locks and events. Threads work without cthreads. }

var
  IsMultiThread: LongBool; external name 'clsc_is_multi_thread';
  ThreadingAlreadyUsed: Boolean;

threadvar
  ThreadID: TThreadID; external name 'clsc_thread_id';

procedure ReadBarrier; external name 'clsc_fence';
procedure ReadDependencyBarrier; external name 'clsc_fence';
procedure ReadWriteBarrier; external name 'clsc_fence';
procedure WriteBarrier; external name 'clsc_fence';

function InterlockedExchangeAdd(var Target: LongInt; Value: LongInt): LongInt; external name 'clsc_fetch_add32';
function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt; external name 'clsc_exchange32';
function InterlockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt; external name 'clsc_compare_exchange32';
function InterlockedIncrement(var Target: LongInt): LongInt; inline;
function InterlockedDecrement(var Target: LongInt): LongInt; inline;
function InterlockedExchangeAdd(var Target: Cardinal; Value: Cardinal): Cardinal; external name 'clsc_fetch_add32';
function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal; external name 'clsc_exchange32';
function InterlockedCompareExchange(var Target: Cardinal; Value, Expected: Cardinal): Cardinal; external name 'clsc_compare_exchange32';
function InterlockedIncrement(var Target: Cardinal): Cardinal; inline;
function InterlockedDecrement(var Target: Cardinal): Cardinal; inline;
{$ifdef CPU64}
function InterlockedExchangeAdd64(var Target: Int64; Value: Int64): Int64; external name 'clsc_fetch_add64';
function InterlockedExchange64(var Target: Int64; Value: Int64): Int64; external name 'clsc_exchange64';
function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64; external name 'clsc_compare_exchange64';
function InterlockedIncrement64(var Target: Int64): Int64; inline;
function InterlockedDecrement64(var Target: Int64): Int64; inline;
function InterlockedExchangeAdd64(var Target: QWord; Value: QWord): QWord; external name 'clsc_fetch_add64';
function InterlockedExchange64(var Target: QWord; Value: QWord): QWord; external name 'clsc_exchange64';
function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord; external name 'clsc_compare_exchange64';
function InterlockedIncrement64(var Target: QWord): QWord; inline;
function InterlockedDecrement64(var Target: QWord): QWord; inline;
{$endif}
function InterlockedExchangeAdd(var Target: Pointer; Value: Pointer): Pointer; external name 'clsc_fetch_add_pointer';
function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer; external name 'clsc_exchange_pointer';
function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer; external name 'clsc_compare_exchange_pointer';
function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer; external name 'clsc_compare_exchange_pointer';
function InterlockedIncrement(var Target: Pointer): Pointer; inline;
function InterlockedDecrement(var Target: Pointer): Pointer; inline;

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  PRTLCriticalSection = ^TRTLCriticalSection;
  { A pthread_mutex_t. }
  TRTLCriticalSection = record
    Opaque: array[0..{$ifdef CPUX86_64}4{$else}5{$endif}] of PtrInt;
  end;
  PEventState = Pointer;
  PRTLEvent = type Pointer;
  TThreadFunc = function(Argument: Pointer): PtrInt;
  TRTLMethod = procedure of object;

  TThreadManager = record
    InitManager: function: Boolean;
    DoneManager: function: Boolean;
    BeginThread: function(Attributes: Pointer; StackSize: PtrUInt; Run: TThreadFunc; Argument: Pointer; Flags: DWord; var Thread: TThreadID): TThreadID;
    EndThread: procedure(ExitCode: DWord);
    SuspendThread: function(Thread: TThreadID): DWord;
    ResumeThread: function(Thread: TThreadID): DWord;
    KillThread: function(Thread: TThreadID): DWord;
    CloseThread: function(Thread: TThreadID): DWord;
    ThreadSwitch: procedure;
    WaitForThreadTerminate: function(Thread: TThreadID; Milliseconds: LongInt): DWord;
    ThreadSetPriority: function(Thread: TThreadID; Priority: LongInt): Boolean;
    ThreadGetPriority: function(Thread: TThreadID): LongInt;
    GetCurrentThreadId: function: TThreadID;
    SetThreadDebugNameA: procedure(Thread: TThreadID; const Name: AnsiString);
    SetThreadDebugNameU: procedure(Thread: TThreadID; const Name: UnicodeString);
    InitCriticalSection: procedure(var Section);
    DoneCriticalSection: procedure(var Section);
    EnterCriticalSection: procedure(var Section);
    TryEnterCriticalSection: function(var Section): LongInt;
    LeaveCriticalSection: procedure(var Section);
    InitThreadVar: procedure(var Offset: DWord; Size: DWord);
    RelocateThreadVar: function(Offset: DWord): Pointer;
    AllocateThreadVars: procedure;
    ReleaseThreadVars: procedure;
    BasicEventCreate: function(Attributes: Pointer; ManualReset, IsSet: Boolean; const Name: AnsiString): PEventState;
    BasicEventDestroy: procedure(Event: PEventState);
    BasicEventResetEvent: procedure(Event: PEventState);
    BasicEventSetEvent: procedure(Event: PEventState);
    BasicEventWaitFor: function(Milliseconds: Cardinal; Event: PEventState): LongInt;
    RTLEventCreate: function: PRTLEvent;
    RTLEventDestroy: procedure(Event: PRTLEvent);
    RTLEventSetEvent: procedure(Event: PRTLEvent);
    RTLEventResetEvent: procedure(Event: PRTLEvent);
    RTLEventWaitFor: procedure(Event: PRTLEvent);
    RTLEventWaitForTimeout: procedure(Event: PRTLEvent; Milliseconds: LongInt);
  end;

function GetThreadManager(var Manager: TThreadManager): Boolean;
function SetThreadManager(const Manager: TThreadManager): Boolean;
function SetThreadManager(const Manager: TThreadManager; var Old: TThreadManager): Boolean;
procedure InitThread(StackSize: SizeUInt);
procedure DoneThread;
procedure FlushThread; external name 'clsc_flush_standard_files';
function GetCPUCount: LongWord; external name 'clsc_cpu_count';
property CPUCount: LongWord read GetCPUCount;

function BeginThread(Attributes: Pointer; StackSize: PtrUInt; Run: TThreadFunc; Argument: Pointer; Flags: DWord; var Thread: TThreadID): TThreadID;
function BeginThread(Run: TThreadFunc; Argument: Pointer; var Thread: TThreadID; const StackSize: SizeUInt = DefaultStackSize): TThreadID;
function BeginThread(Run: TThreadFunc; Argument: Pointer = nil): TThreadID;
procedure EndThread(ExitCode: DWord = 0);
function GetThreadID: TThreadID;
function SuspendThread(Thread: TThreadID): DWord;
function ResumeThread(Thread: TThreadID): DWord;
function KillThread(Thread: TThreadID): DWord;
function CloseThread(Thread: TThreadID): DWord;
procedure ThreadSwitch;
function WaitForThreadTerminate(Thread: TThreadID; Milliseconds: LongInt): DWord;
function ThreadSetPriority(Thread: TThreadID; Priority: LongInt): Boolean;
function ThreadGetPriority(Thread: TThreadID): LongInt;
function GetCurrentThreadId: TThreadID;
procedure SetThreadDebugName(Thread: TThreadID; const Name: AnsiString);
procedure SetThreadDebugName(Thread: TThreadID; const Name: UnicodeString);
procedure InitCriticalSection(var Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
function BasicEventCreate(Attributes: Pointer; ManualReset, IsSet: Boolean; const Name: AnsiString): PEventState;
procedure BasicEventDestroy(Event: PEventState);
procedure BasicEventResetEvent(Event: PEventState);
procedure BasicEventSetEvent(Event: PEventState);
function BasicEventWaitFor(Milliseconds: Cardinal; Event: PEventState): LongInt;
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: LongInt);
