@echo off
if not exist "%~dp0launcher\start.sh" echo Extract the whole ZIP first. / Extrayez d'abord tout le ZIP. / Pak eerst de hele ZIP uit. & pause & exit /b 1
rem Each candidate is run, because "python" may be no more than a link to the Store.
for %%P in ("py -3" "python" "python3") do (
  %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
  if errorlevel 0 if not errorlevel 1 set "python=%%~P" & goto found
)
set "language=en"
for /f "tokens=3 delims=- " %%L in ('reg query "HKCU\Control Panel\International" /v LocaleName') do if exist "%~dp0launcher\python-needed.%%L.txt" set "language=%%L"
start notepad "%~dp0launcher\python-needed.%language%.txt"
exit /b 1
:found
%python% "%~dp0launcher" %*
if errorlevel 1 pause
