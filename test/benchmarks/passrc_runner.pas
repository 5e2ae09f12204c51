{ Runs the tests of fcl-passrc, which ships no runner of its own. }
program PassrcRunner;
{$mode objfpc}{$H+}

uses
  ConsoleTestRunner, TCBaseParser, TCClassType, TCExprParser, TCGenerics,
  TCModuleParser, TCOnstParser, TCPasSrcUtil, TCProcFunc, TCResolveGenerics,
  TCResolver, TCScanner, TCStatements, TCTypeParser, TCUseAnalyzer, TCVarParser;

var
  Runner: TTestRunner;
begin
  Runner := TTestRunner.Create(nil);
  Runner.Initialize;
  Runner.Run;
  Runner.Free;
end.
