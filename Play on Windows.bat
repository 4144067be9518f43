@echo off
if not exist "%~dp0launcher\__main__.py" goto zipped
rem Each candidate is run, because "python" may be no more than a link to the Store.
set "python="
for %%P in ("py -3" "python" "python3") do call :try %%P
if not defined python goto missing
%python% "%~dp0launcher" %*
if errorlevel 1 pause
exit /b

:try
if defined python exit /b
%~1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel% equ 0 set "python=%~1"
exit /b

:missing
set "language=en"
for /f "tokens=3 delims=- " %%L in ('reg query "HKCU\Control Panel\International" /v LocaleName') do set "language=%%L"
if not exist "%~dp0launcher\python-needed.%language%.txt" set "language=en"
start notepad "%~dp0launcher\python-needed.%language%.txt"
exit /b 1

:zipped
echo Extract the whole ZIP first. / Extrayez d'abord tout le ZIP. / Pak eerst de hele ZIP uit.
pause
