@echo off
if not exist "%~dp0launcher\__main__.py" goto zipped
setlocal
if "%~1"=="" if exist "%~dp0.play\installed.txt" goto again

:search
rem Each candidate is run, because "python" may be no more than a link to the Store.
set "python="
for %%P in ("py -3" "python" "python3") do call :try %%P
if not defined python goto missing
%python% -I "%~dp0launcher" %*
if errorlevel 1 pause
exit /b

:again
"%~dp0.play\venv\Scripts\python.exe" -I -S "%~dp0launcher\again.py" 2>nul
if %errorlevel% equ 0 exit /b 0
goto search

:try
if defined python exit /b
rem -I: whatever PYTHONHOME says. call: pyenv's "python" is a batch file, which would not return.
call %~1 -I -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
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
