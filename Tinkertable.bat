@echo off
rem Double-click this on Windows. It sets Tinkertable up if it must, and opens it in your browser.
setlocal
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>nul
if errorlevel 1 set "PYTHON=python"
%PYTHON% -c "" >nul 2>nul
if errorlevel 1 goto no_python
%PYTHON% "%~dp0scripts\run" %*
set STATUS=%errorlevel%
rem A window that was opened by a double click would close before its error could be read.
if not %STATUS%==0 if "%~1"=="" pause
exit /b %STATUS%

:no_python
echo Tinkertable needs Python 3.11 or later. Install it from python.org, and then open this again.
pause
exit /b 1
